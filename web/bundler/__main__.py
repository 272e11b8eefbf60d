import argparse
import shutil

from bundler import ROOT, SINGLE_FILE, SITE, editions
from tangledbank.cli.built import public_address

parser = argparse.ArgumentParser("build.py")
parser.add_argument("--public-address", type=public_address)
editions.write(editions.hosted(parser.parse_args().public_address or ""), SITE)
shutil.copyfile(SITE / SINGLE_FILE.name, SINGLE_FILE)
megabytes = SINGLE_FILE.stat().st_size / 1e6
print(f"Built {SITE.relative_to(ROOT)} and {SINGLE_FILE.relative_to(ROOT)} ({megabytes:.1f} MB)")
