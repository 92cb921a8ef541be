import * as z from 'zod'
import { Answers } from '../engine/answers'
import { FORMAT_VERSION, SavedCampaign } from '../records/campaign'
import { COMMANDS } from './commands'

/** What may be written, so a field with a default is optional. A check that JSON Schema cannot state is left out. */
function jsonSchema(schema: z.ZodType, title: string): object {
  return { title, ...z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', reused: 'ref', target: 'draft-7' }) }
}

function scriptSchema(): z.ZodType {
  const commands = Object.entries(COMMANDS).map(([type, { fields, description }]) =>
    z.strictObject({ type: z.literal(type), ...fields.shape, ...Answers.shape }).meta({ title: type, description }),
  )
  return z.array(z.union(commands))
}

/** Made from the very schemas that check our input, so they cannot go stale. */
export const JSON_SCHEMAS = {
  campaign: () => jsonSchema(SavedCampaign, `A Harbormaster campaign, format ${FORMAT_VERSION}`),
  script: () => jsonSchema(scriptSchema(), 'A Harbormaster script'),
}
