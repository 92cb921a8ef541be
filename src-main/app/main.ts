import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'

// It serves only the modules that are loaded after it.
enableCompileCache(join(app.getPath('userData'), 'Compiled'))
await import('./start')
