import * as z from 'zod'
import { COMMANDS } from '@shared/campaign/commands'

const KINDS = { string: 'text', integer: 'whole number', number: 'number', boolean: 'true or false', null: 'null' }

const cell = (text) => text.replaceAll('|', '\\|')

function kindOf(schema) {
  if (schema.enum || 'const' in schema) return (schema.enum ?? [schema.const]).map((word) => `\`${word}\``).join(', ')
  const choices =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })))
  if (choices) return [...new Set(choices.map(kindOf))].join(' or ')
  if (schema.type === 'array') return `list of ${kindOf(schema.items ?? {})}`
  if (schema.properties) return `{ ${Object.keys(schema.properties).join(', ')} }`
  if (schema.type === 'object') return `{ name: ${kindOf(schema.additionalProperties ?? {})} }`
  return KINDS[schema.type] ?? 'text or number'
}

/** A field that may be null has its description on the part that is not. */
export const descriptionOf = (schema) => schema.description ?? (schema.anyOf ?? []).map(descriptionOf).find(Boolean)

export function fieldsOf(type) {
  const { properties = {}, required = [] } = z.toJSONSchema(COMMANDS[type].fields, {
    io: 'input',
    unrepresentable: 'any',
  })
  return Object.entries<{ default? }>(properties).map(([key, schema]) => ({
    key,
    schema,
    isRequired: required.includes(key),
  }))
}

function section(type) {
  const rows = fieldsOf(type).map(({ key, schema, isRequired }) => {
    const usual = schema.default === undefined ? '' : ` Default: \`${JSON.stringify(schema.default)}\`.`
    return `| \`${key}\`${isRequired ? ' (required)' : ''} | ${cell(kindOf(schema))} | ${cell((descriptionOf(schema) ?? '') + usual)} |`
  })
  const table = rows.length > 0 ? ['', '| Field | Takes | Means |', '| --- | --- | --- |', ...rows] : []
  return [`## \`${type}\``, '', COMMANDS[type].description, ...table, ''].join('\n')
}

/** The manual's page of script commands, made from the descriptions on their schemas. */
export function scriptReference() {
  return [
    '# Script commands\n',
    "<!-- Made from the commands' schemas by `npm run reference`. Do not edit it. -->\n",
    '[Scripts](scripts.md) says how to run these, and gives the fields that every command takes.\n',
    ...Object.keys(COMMANDS).sort().map(section),
  ].join('\n')
}
