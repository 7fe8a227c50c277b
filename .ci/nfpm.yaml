# Read by .ci/release, from inside a staged archive.
name: pgntool
version: ${VERSION}
arch: ${ARCH}
section: games
maintainer: The pgntool authors <pgntool@users.noreply.github.com>
description: Validate, clean, translate and count chess games in PGN
homepage: https://github.com/pgntool/pgntool
license: MIT
contents:
  - {src: pgntool, dst: /usr/bin/pgntool}
  - {src: pgntool.1.gz, dst: /usr/share/man/man1/pgntool.1.gz}
  - {src: completions/pgntool.bash, dst: /usr/share/bash-completion/completions/pgntool}
  - {src: completions/pgntool.zsh, dst: /usr/share/zsh/vendor-completions/_pgntool}
  - {src: completions/pgntool.fish, dst: /usr/share/fish/vendor_completions.d/pgntool.fish}
  - {src: LICENSE, dst: /usr/share/doc/pgntool/copyright}
  - {src: README.md, dst: /usr/share/doc/pgntool/README.md}
  - {src: docs, dst: /usr/share/doc/pgntool/docs, type: tree}
