// The floor that launching is measured against.
import { app, BrowserWindow } from 'electron'

app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 880 }).loadFile('index.html'))
