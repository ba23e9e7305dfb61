from threshold_lab.cli import main

main()
