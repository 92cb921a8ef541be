// Electron's Node has these. The project's types are Node 20's, which the command line must run on.
declare module 'node:module' {
  function enableCompileCache(folder: string): unknown
  function flushCompileCache(): void
}
