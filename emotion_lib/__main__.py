from emotion_lib.book.cli import main

if __name__ == "__main__":
    main()
