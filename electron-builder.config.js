/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.harbormaster.desktop',
  directories: { output: 'dist', buildResources: 'resources' },
  icon: 'resources/icon.png',
  files: ['out', 'LICENSE'],
  // The lock's package brings its own builds for every system.
  npmRebuild: false,
  asarUnpack: ['**/*.node'],
  publish: null,
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  fileAssociations: [
    {
      ext: 'harbor',
      name: 'Harbormaster campaign',
      description: 'Harbormaster campaign',
      mimeType: 'application/x-harbormaster',
      role: 'Editor',
    },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // There are no cookies, and with this on macOS asks for the keychain.
    enableCookieEncryption: false,
    // Flipping fuses spoils the signature that Apple Silicon insists on.
    resetAdHocDarwinSignature: true,
  },
  win: { target: [{ target: 'nsis', arch: ['x64', 'arm64'] }] },
  // Only an installation for every user can claim a file type.
  nsis: { perMachine: true, oneClick: false },
  mac: { category: 'public.app-category.role-playing-games', target: [{ target: 'dmg', arch: ['arm64', 'x64'] }] },
  linux: {
    target: ['deb', 'AppImage'],
    category: 'Game;RolePlaying',
    // The plain name is the command line's.
    executableName: 'harbormaster-app',
    maintainer: 'The Harbormaster authors',
    syncDesktopName: true,
  },
}
