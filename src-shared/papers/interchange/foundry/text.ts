import { asReferences, plainHtml } from '../html'
import { fieldsOf, oneLine, wordsOf } from '../loose'
import type { Notes } from '../notes'

/** Invisible, and enough to stop Foundry from reading a bracket as the start of a link or a roll. */
const JOINER = '\u2060'

const LABEL = String.raw`(?:\{([^{}\n]{0,300})\})?`
const LINK = new RegExp(String.raw`[@&]\w{2,30}\[([^[\]\n]{0,300})\]${LABEL}`, 'g')
const ROLL = new RegExp(String.raw`\[\[((?:[^[\]\n]|\[\w{1,20}\]){1,300})\]\]${LABEL}(?: \(([-+−]\d{1,3})\))?`, 'g')

const isId = (word: string): boolean => /^[a-z\d]{16}$/i.test(word)

/** "Compendium.pack.items.Light Ballista" reads "Light Ballista"; an id reads as nothing. */
function linkWords(target: string): string {
  const last = /\/\//.test(target) ? '' : target.split(/ \w+=/)[0]!.split(/[.=]/).at(-1)!
  return isId(last) ? '' : last
}

/** "/damage 2d6 type=fire average=true" reads "2d6 fire". */
function rollWords(command: string): string {
  const [verb = ''] = /^(?:\/\w+|lookup)/.exec(command) ?? []
  const words = command
    .slice(verb.length)
    .split('#')[0]!
    .replace(/\[\w+\]|\b(?:average|format|activity|attackMode)(?:=\S+)?|\bextended\b|@\S+|\b(?!dc)\w+=/gi, ' ')
    .replace(/\bdc=/i, 'DC ')
  const said = oneLine(words)
  return isId(said) ? '' : /^1?d20 ?[-+] ?\d+$/.test(said) ? said.replace(/^1?d20| /g, '') : said
}

function withoutCommands(text: string): string {
  return text
    .replace(ROLL, (_, command: string, label?: string, bonus?: string) => {
      const words = label ?? rollWords(command)
      return bonus && !/^[-+]\d+$/.test(words) ? `${words} (${bonus})` : words
    })
    .replace(LINK, (_, target: string, label?: string) => label ?? linkWords(target))
    .replaceAll(JOINER, '')
}

/** A description or biography as plain text. What it keeps from players is added to `secrets`. */
export function plainField(label: string, field: unknown, secrets: string[], notes: Notes): string {
  const { text, secret, isCutShort } = plainHtml(wordsOf(fieldsOf(field).value ?? field))
  if (isCutShort) notes.add('odd', label, 'Its HTML is nested too deep, so only the start was taken')
  if (secret) secrets.push(withoutCommands(secret))
  return withoutCommands(text)
}

/** Users' text as paragraphs of HTML in which Foundry finds no tag, link or roll. */
export function paragraphs(...texts: string[]): string {
  return texts
    .flatMap((text) => text.split(/[\r\n]+/))
    .filter((line) => line.trim())
    .map((line) => `<p>${asReferences(line, /[&<>]/g).replaceAll('[', `${JOINER}[`)}</p>`)
    .join('')
}
