version: 2
project_name: kifu

before:
  hooks:
    - mkdir -p extras
    - go -C tools run ./page -output extras/kifu.html
    - sh -c "go run . man > extras/kifu.1"
    - sh -c "for shell in bash zsh fish powershell; do go run . completion $shell > extras/kifu.$shell || exit; done"

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X kifu/cmd.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs/**/*
      - docs/*
      - testdata/messy/*
      - testdata/games/*
      - testdata/illegal/*
      - { src: extras/kifu.html, dst: kifu.html }
      - { src: extras/kifu.1, dst: man/kifu.1 }
      - { src: extras/kifu.bash, dst: completions/kifu.bash }
      - { src: extras/kifu.zsh, dst: completions/_kifu }
      - { src: extras/kifu.fish, dst: completions/kifu.fish }
      - { src: extras/kifu.powershell, dst: completions/kifu.ps1 }

changelog:
  disable: true
