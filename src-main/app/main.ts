import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'

// The cache speeds up only the modules that are loaded after this line.
enableCompileCache(join(app.getPath('userData'), 'Compiled'))
await import('./start')
