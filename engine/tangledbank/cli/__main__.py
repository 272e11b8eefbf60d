from tangledbank.cli import main

main()
