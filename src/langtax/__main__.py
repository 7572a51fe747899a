from langtax.cli.main import main

main()
