import { Parser } from 'htmlparser2'
import { oneLine } from './loose'

const BLOCKS = new Set(
  'address article aside blockquote br caption dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary table tr ul'.split(
    ' ',
  ),
)
const UNSEEN = new Set('audio head iframe noscript object script style svg template title video'.split(' '))

/** The parser's time grows with the square of the depth, so reading stops at a depth that no editor makes. */
const DEEPEST = 500

export interface PlainHtml {
  /** A paragraph to a line. */
  text: string
  /** What stood in Foundry's secret blocks, which players never see. */
  secret: string
  isCutShort: boolean
}

type Audience = 'text' | 'secret' | 'nobody'

function tidied(raw: string): string {
  return raw
    .split('\n')
    .map((line) => oneLine(line).replace(/^\| /, ''))
    .filter((line) => line !== '' && line !== '•')
    .join('\n')
}

/** Only the words are kept: no tag, attribute, script or address. */
export function plainHtml(html: string): PlainHtml {
  const said: Record<Audience, string[]> = { text: [], secret: [], nobody: [] }
  const open: Audience[] = ['text']
  let isCutShort = false
  let bullet = ''
  const say = (words: string): void => void said[open.at(-1)!].push(words)
  const parser: Parser = new Parser({
    onopentag(name, { class: classes = '' }) {
      const [around, marks] = [open.at(-1)!, classes.split(/\s/)]
      const isSecret = marks.includes('secret') && !marks.includes('revealed')
      open.push(around === 'nobody' || UNSEEN.has(name) ? 'nobody' : isSecret ? 'secret' : around)
      if (BLOCKS.has(name)) say('\n')
      if (name === 'li') bullet = '• '
      if (name === 'td' || name === 'th') say(' | ')
      if (open.length > DEEPEST) {
        isCutShort = true
        parser.pause()
      }
    },
    ontext(words) {
      if (words.trim() === '') return say(' ')
      say(bullet + words.replaceAll('\n', ' '))
      bullet = ''
    },
    onclosetag(name) {
      if (BLOCKS.has(name)) say('\n')
      if (name === 'li') bullet = ''
      if (open.length > 1) open.pop()
    },
  })
  parser.end(html)
  return { text: tidied(said.text.join('')), secret: tidied(said.secret.join('')), isCutShort }
}

/** Writes each match as a character reference, which any page shows as the character itself. */
export function asReferences(text: string, marks: RegExp): string {
  return text.replace(marks, (mark) => `&#${mark.codePointAt(0)};`)
}
