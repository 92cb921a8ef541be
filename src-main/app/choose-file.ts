import { dirname, join } from 'node:path'
import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { lastFolder, rememberFolder } from './folders'

// Each dialog opens in the folder where it was last used, and is known by its title.

/** The file that the GM picks in the system's dialog, or undefined if they cancel it. */
export async function chooseFile(
  window: BrowserWindow,
  title: string,
  filter: FileFilter,
  firstFolder?: string,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: await lastFolder(title, firstFolder),
    filters: [filter, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  })
  const [path] = filePaths
  if (path !== undefined) await rememberFolder(title, dirname(path))
  return path
}

export async function chooseFolder(window: BrowserWindow, title: string): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: await lastFolder(title),
    properties: ['openDirectory', 'createDirectory'],
  })
  const [folder] = filePaths
  if (folder !== undefined) await rememberFolder(title, folder)
  return folder
}

/** Where to save a file. `suggested` is its name, or for a file that must replace nothing, a way to find its path. */
export async function chooseSavePath(
  window: BrowserWindow,
  title: string,
  filter: FileFilter,
  suggested: string | ((folder: string) => Promise<string>),
  firstFolder?: string,
): Promise<string | undefined> {
  const folder = await lastFolder(title, firstFolder)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: typeof suggested === 'string' ? join(folder, suggested) : await suggested(folder),
    filters: [filter],
    properties: typeof suggested === 'string' ? ['createDirectory', 'showOverwriteConfirmation'] : ['createDirectory'],
  })
  if (canceled) return undefined
  await rememberFolder(title, dirname(filePath))
  return filePath
}
