import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction } from '@shared/campaign/bridge/campaign'
import type { Ipc } from './ipc'

const isMac = process.platform === 'darwin'
const LINE: Item = { type: 'separator' }

const when = (applies: boolean, ...items: Item[]): Item[] => (applies ? items : [])

/** The menus only name what was asked for. The page knows what that means where the GM is. */
export function installMenu({ tell }: Ipc): void {
  const action = (id: MenuAction, label: string, accelerator: string): Item => ({
    id,
    label,
    accelerator,
    click: () => tell('menu', id),
  })
  const file = [
    action('new', '&New Campaign…', 'CmdOrCtrl+N'),
    action('open', '&Open Campaign…', 'CmdOrCtrl+O'),
    action('close', '&Close Campaign', 'CmdOrCtrl+W'),
    LINE,
    action('import', '&Import…', 'CmdOrCtrl+I'),
    action('print', '&Print…', 'CmdOrCtrl+P'),
    ...when(!isMac, LINE, { role: 'quit' }),
  ]
  const edit: Item[] = [
    action('undo', '&Undo', 'CmdOrCtrl+Z'),
    action('redo', '&Redo', 'CmdOrCtrl+Shift+Z'),
    ...when(!isMac, { ...action('redo', 'Redo', 'Ctrl+Y'), id: 'redo-again', visible: false }),
    LINE,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ]
  const view: Item[] = [
    action('palette', '&Go to…', 'CmdOrCtrl+K'),
    LINE,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    LINE,
    { role: 'togglefullscreen' },
    ...when(!app.isPackaged, { role: 'toggleDevTools' }),
  ]
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() })
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...when(isMac, { role: 'appMenu' }),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...when(isMac, { role: 'windowMenu' }),
      { role: 'help', submenu: [action('manual', '&Manual', 'F1'), ...when(!isMac, { role: 'about' })] },
    ]),
  )
}
