import { refuse } from '@shared/basics/refusal'
import { listed, quoted } from '@shared/basics/text/words'
import { JSON_SCHEMAS } from '@shared/campaign/json-schemas'
import { sayJson } from './output'

export async function run(kind: string): Promise<void> {
  const schemas = new Map(Object.entries(JSON_SCHEMAS))
  const schema = schemas.get(kind) ?? refuse(`Ask for ${listed([...schemas.keys()], 'or')}, not ${quoted(kind)}.`)
  sayJson(schema())
}
