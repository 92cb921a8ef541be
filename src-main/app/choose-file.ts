import { dialog, type BrowserWindow, type FileFilter } from 'electron'

/** The file that the GM picks in the system's dialog, or undefined if they cancel it. */
export async function chooseFile(
  window: BrowserWindow,
  title: string,
  filter: FileFilter,
  defaultPath?: string,
): Promise<string | undefined> {
  const filters = [filter, { name: 'All files', extensions: ['*'] }]
  return (await dialog.showOpenDialog(window, { title, defaultPath, filters, properties: ['openFile'] })).filePaths[0]
}
