import type { Pack } from '../records/packs'
import type { FromBook } from './rows'

export type ModificationRow = Pack['modifications'][string] & FromBook
