from bundler import ROOT, SITE, site

site.write(SITE)
print(f"Built {SITE.relative_to(ROOT)}")
