version: "2"
linters:
  default: standard
  enable: [errorlint, lll, misspell, nolintlint, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      # Writes to the terminal or to a buffer that is checked when it is flushed.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    staticcheck:
      # Errors here are messages for users, and may end in "did you mean X?".
      checks: [all, -ST1005]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
