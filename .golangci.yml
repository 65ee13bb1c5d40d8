version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      exclude-functions:
        # Only files that are read are closed unchecked.
        - (*os.File).Close
        - (*os.Root).Close
        - (io.ReadCloser).Close
formatters:
  enable:
    - gofmt
