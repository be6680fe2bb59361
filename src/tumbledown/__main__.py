def main() -> None:
    # Every worker process runs the installed script's imports again, and needs no command line.
    from tumbledown.cli.main import main as run_command

    run_command()


if __name__ == "__main__":
    main()
