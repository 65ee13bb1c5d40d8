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
      # Imports run one way. docs/architecture.md shows the layers.
      rules:
        board:
          files: ["${base-path}/internal/board/**", "${base-path}/internal/model/**", "${base-path}/sgf/code/**", "!$test"]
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
            - pkg: kifu/sgf$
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
        scoring:
          files: ["${base-path}/scoring/**", "!$test"]
          deny:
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
