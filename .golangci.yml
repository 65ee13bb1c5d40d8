version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - lll
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    depguard:
      # Imports run one way. docs/contributing/architecture.md shows the layers.
      rules:
        board:
          files: ["${base-path}/internal/board/**", "${base-path}/internal/model/**", "${base-path}/internal/record/fault/**", "!$test"]
          deny:
            - pkg: kifu/
        rules:
          files: ["${base-path}/rules/**", "!$test"]
          deny:
            - pkg: kifu/internal/record
            - pkg: kifu/sgf
            - pkg: kifu/internal/endgame
            - pkg: kifu/scoring
            - pkg: kifu/internal/run
            - pkg: kifu/internal/output
            - pkg: kifu/cmd
        record:
          files: ["${base-path}/internal/record/**", "!$test"]
          deny:
            - pkg: kifu/sgf
            - pkg: kifu/internal/endgame
            - pkg: kifu/scoring
            - pkg: kifu/internal/run
            - pkg: kifu/internal/output
            - pkg: kifu/cmd
        syntax:
          files: ["${base-path}/internal/record/syntax/**", "!$test"]
          deny:
            - pkg: kifu/internal/board
            - pkg: kifu/rules
        builder:
          files: ["${base-path}/internal/record/builder/**", "${base-path}/internal/record/spoken/**", "${base-path}/internal/record/syntax/**", "${base-path}/internal/record/charset/**", "${base-path}/internal/record/phrase/**", "!$test"]
          deny:
            - pkg: kifu/internal/record/parsed
            - pkg: kifu/internal/record/dialect
            - pkg: kifu/internal/record/write
            - pkg: kifu/internal/record/edit
            - pkg: kifu/internal/record/gib
            - pkg: kifu/internal/record/ngf
            - pkg: kifu/internal/record/ugf
            - pkg: kifu/internal/record/ogs
            - pkg: kifu/internal/record/typed
        formats:
          files: ["${base-path}/internal/record/gib/**", "${base-path}/internal/record/ngf/**", "${base-path}/internal/record/ugf/**", "${base-path}/internal/record/ogs/**", "${base-path}/internal/record/typed/**", "!$test"]
          deny:
            - pkg: kifu/internal/record/parsed
            - pkg: kifu/internal/record/dialect
            - pkg: kifu/internal/record/write
            - pkg: kifu/internal/record/edit
            - pkg: kifu/internal/record/gib
            - pkg: kifu/internal/record/ngf
            - pkg: kifu/internal/record/ugf
            - pkg: kifu/internal/record/ogs
            - pkg: kifu/internal/record/typed
        parsed:
          files: ["${base-path}/internal/record/parsed/**", "!$test"]
          deny:
            - pkg: kifu/internal/record/dialect
            - pkg: kifu/internal/record/write
            - pkg: kifu/internal/record/edit
            - pkg: kifu/internal/record/gib
            - pkg: kifu/internal/record/ngf
            - pkg: kifu/internal/record/ugf
            - pkg: kifu/internal/record/ogs
            - pkg: kifu/internal/record/typed
        dialect:
          files: ["${base-path}/internal/record/dialect/**", "${base-path}/internal/record/edit/**", "!$test"]
          deny:
            - pkg: kifu/internal/record/write
            - pkg: kifu/internal/record/gib
            - pkg: kifu/internal/record/ngf
            - pkg: kifu/internal/record/ugf
            - pkg: kifu/internal/record/ogs
            - pkg: kifu/internal/record/typed
        sgf:
          files: ["${base-path}/sgf/**", "!$test"]
          deny:
            - pkg: kifu/internal/endgame
            - pkg: kifu/scoring
            - pkg: kifu/internal/run
            - pkg: kifu/internal/output
            - pkg: kifu/cmd
        endgame:
          files: ["${base-path}/internal/endgame/**", "!$test"]
          deny:
            - pkg: kifu/sgf
            - pkg: kifu/scoring
            - pkg: kifu/internal/run
            - pkg: kifu/internal/output
            - pkg: kifu/cmd
        verdict:
          files: ["${base-path}/internal/verdict/**", "!$test"]
          deny:
            - pkg: kifu/internal/endgame
            - pkg: kifu/scoring
            - pkg: kifu/internal/run
            - pkg: kifu/internal/output
            - pkg: kifu/cmd
        scoring:
          files: ["${base-path}/scoring/**", "!$test"]
          deny:
            - pkg: kifu/internal/endgame/judge
            - pkg: kifu/internal/endgame/finish
            - pkg: kifu/internal/endgame/proof
            - pkg: kifu/internal/endgame/reading
            - pkg: kifu/internal/run
            - pkg: kifu/internal/output
            - pkg: kifu/cmd
        run:
          files: ["${base-path}/internal/run/**", "!$test"]
          deny:
            - pkg: kifu/internal/output
            - pkg: kifu/cmd
        row:
          files: ["${base-path}/internal/run/row/**", "!$test"]
          deny:
            - pkg: kifu/internal/run/query
            - pkg: kifu/internal/run/totals
            - pkg: kifu/internal/run/duplicates
            - pkg: kifu/internal/run/audit
            - pkg: kifu/internal/run/export
            - pkg: github.com/expr-lang/expr
        query:
          files: ["${base-path}/internal/run/query/**", "!$test"]
          deny:
            - pkg: kifu/internal/run/totals
            - pkg: kifu/internal/run/duplicates
            - pkg: kifu/internal/run/audit
            - pkg: kifu/internal/run/export
        totals:
          files: ["${base-path}/internal/run/totals/**", "!$test"]
          deny:
            - pkg: kifu/internal/run/duplicates
            - pkg: kifu/internal/run/audit
            - pkg: kifu/internal/run/export
        fixes:
          files: ["${base-path}/internal/run/fixes/**", "${base-path}/internal/run/duplicates/**", "!$test"]
          deny:
            - pkg: kifu/internal/run/audit
            - pkg: kifu/internal/run/export
            - pkg: kifu/internal/run/fixes
        tasks:
          files: ["${base-path}/internal/run/audit/**", "${base-path}/internal/run/export/**", "!$test"]
          deny:
            - pkg: kifu/internal/run/audit
            - pkg: kifu/internal/run/export
            - pkg: kifu/internal/run$
        sheets:
          files: ["${base-path}/internal/run/names/**", "${base-path}/internal/run/results/**", "${base-path}/internal/run/sheet/**", "${base-path}/internal/run/entry/**", "!$test"]
          deny:
            - pkg: kifu/scoring
            - pkg: kifu/internal/run/row
            - pkg: kifu/internal/run/audit
            - pkg: kifu/internal/run/batch
        page:
          files: ["${base-path}/internal/page/**", "${base-path}/internal/output/view/**", "${base-path}/internal/output/prose/**", "${base-path}/internal/run/row/**", "!$test"]
          deny:
            - pkg: kifu/cmd
            - pkg: kifu/internal/output$
            - pkg: kifu/internal/output/html
            - pkg: kifu/internal/output/table
            - pkg: kifu/internal/run/audit
            - pkg: kifu/internal/run/batch
            - pkg: kifu/internal/run/input
            - pkg: kifu/internal/run/query
        table:
          files: ["${base-path}/internal/output/table/**", "${base-path}/internal/output/wrap/**", "!$test"]
          deny:
            - pkg: kifu/internal/run
            - pkg: kifu/internal/output$
            - pkg: kifu/internal/output/prose
            - pkg: kifu/internal/output/html
        prose:
          files: ["${base-path}/internal/output/prose/**", "${base-path}/internal/output/diagram/**", "!$test"]
          deny:
            - pkg: kifu/internal/output$
            - pkg: kifu/internal/output/table
            - pkg: kifu/internal/output/html
        output:
          files: ["${base-path}/internal/output/**", "!$test"]
          deny:
            - pkg: kifu/cmd
            - pkg: kifu/internal/run/batch
            - pkg: kifu/internal/run/input
            - pkg: kifu/internal/endgame
        product:
          files: ["!$test", "!**/kifutest/**"]
          deny:
            - pkg: testing
    lll:
      line-length: 120
      tab-width: 1
    errcheck:
      exclude-functions:
        # Only files that are read are closed unchecked.
        - (*os.File).Close
        - (*os.Root).Close
        - (io.ReadCloser).Close
  exclusions:
    rules:
      # Records and their expected output are data, and are kept whole.
      - linters: [lll]
        path: _test\.go
        source: '["`]|^\s*// [A-Z].*\. .*\. '
formatters:
  enable:
    - gofmt
