# Packages that a program starts with npx, bunx, uvx or pipx run.
not-allowed:
  en: "{{.file}} starts the package {{.name}}, which this lab does not allow. Start no such package, or ask your instructor to allow it."
  de: "{{.file}} startet das Paket {{.name}}, das dieses Lab nicht erlaubt. Starten Sie kein solches Paket, oder bitten Sie Ihre Lehrkraft, es zu erlauben."
  zh: "{{.file}} 会启动软件包 {{.name}}，但本实验不允许使用它。请不要启动这类软件包，或请教师允许使用它。"
