from zilch.cli.main import main

main()
