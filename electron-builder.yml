appId: app.almanac.workbench
productName: Almanac
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: resources/installer
icon: resources/icon.png
files:
  - out/{main,preload,renderer}/**
  - '!out/*/.bundled.json'
  - resources/{icon.png,examples/**}
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/**/{docs,test,benchmark,examples}/**'
extraResources:
  - { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }
# better-sqlite3 ships N-API binaries, which Electron loads as they are.
npmRebuild: false
electronLanguages: [en-US, en, zh-CN, zh_CN]
electronFuses:
  # The command line is this runtime run as Node, which leaves nothing to gain by closing the inspector.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  onlyLoadAppFromAsar: true
  # Flipping a fuse voids the runtime's signature, and without a certificate nothing else signs it again for Apple silicon.
  resetAdHocDarwinSignature: true
publish: null
# A deb package must name a home page. Almanac has none, so this is a reserved address.
extraMetadata:
  homepage: https://almanac.example

fileAssociations:
  - ext: almanac
    name: Almanac project
    description: Almanac project
    mimeType: application/x-almanac-project
    role: Editor

win:
  target: nsis
  extraResources:
    - { from: resources/installer/almanac.cmd, to: bin/almanac.cmd }
nsis:
  oneClick: false
  # File associations are registered only by an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, zh_CN]

mac:
  target: { target: dmg, arch: [arm64, x64] }
  minimumSystemVersion: '13.0'
  category: public.app-category.productivity
  extraResources:
    - { from: resources/installer/almanac, to: bin/almanac }

linux:
  target: [deb, AppImage, tar.gz]
  # "almanac" is the command line.
  executableName: almanac-desktop
  category: Science
  maintainer: Almanac maintainers
  extraResources:
    - { from: resources/installer/almanac, to: bin/almanac }
deb:
  fpm: ['resources/installer/almanac-deb=/usr/bin/almanac']
