import { plainHtml } from '../html'
import { oneLine } from '../loose'

// Every repeat in these patterns is bounded, or stops at its own opening mark, so that they stay linear on any text.

const MARKUP: [RegExp, string][] = [
  [/\\([\\`*_{}[\]<>|#$~^:.!+-])/g, '\uE000$1'],
  // What is crossed out has been replaced.
  [/~~[^~]{1,300}~~|<(s|del|strike)>[^<>]{0,300}<\/\1>/gi, ''],
  [/!\[\[[^[\]]{0,300}\]\]|!\[[^[\]]{0,300}\]\([^()]{0,2000}\)/g, ''],
  [/\^\[[^[\]]{0,300}\]|\[\^\w{1,20}\]/g, ''],
  [/\[\[(?:[^[\]|]{0,300}\|)?([^[\]|]{0,300})\]\]/g, '$1'],
  [/\[([^[\]]{0,300})\]\((?:[^()]|\([^()]{0,50}\)){0,2000}\)/g, '$1'],
  [/`dice: ?([^`|]{1,60})[^`]{0,100}`/g, '$1'],
  [/<\/?(?:b|strong)>/gi, '**'],
  [/<\/t[dh]> ?<t[dh]\b[^<>]{0,300}>/gi, ' | '],
  [/<\/?[a-z][a-z\d]{0,12}(?: [^<>]{0,500})?\/?>/gi, ''],
  [/\{\{[^\s{}]{0,200} ?|\}\}|\{[\w.#-]{1,30}[:=][^{}]{0,300}\}/g, ''],
  [/ ?:: ?/g, ' '],
]

const EMPHASIS = /\uE000(.)|[*`]+|~~|==|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu
const BOLD_OPENING = /^[*_]{2,3}([^*_]{1,220})[*_]{2,3}/
const REFERENCE = /&(?:#(\d{1,7})|#x[\da-f]{1,6}|[a-z]{2,8}\d{0,2});/gi

/** Ligatures, minus signs and unseen characters, as a PDF gives them. */
export function plainLetters(text: string): string {
  return text
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[‐‑‒−﹣－]/g, '-')
    .replace(/\u00AD(?=\r?\n)/g, '-')
    .replace(/[\u00AD\u200B\u2060\uFEFF\uE000]/g, '')
}

function character(reference: string, code: string | undefined): string {
  if (code && Number(code) < 128) return String.fromCodePoint(Number(code))
  return plainHtml(`(${reference})`).text.slice(1, -1)
}

/** Character references come last, as they are how a writer keeps a mark from being markup. */
function finished(text: string): string {
  return oneLine(text.replace(EMPHASIS, '$1').replace(REFERENCE, character))
}

/** A line without its Markdown, Homebrewery and HTML marks, and the words in bold that it opened with. */
export function unmarked(line: string): { text: string; bold: string } {
  if (!/[\\[`<{}*_&~=]|::/.test(line)) return { text: oneLine(line), bold: '' }
  const bare = MARKUP.reduce((text, [mark, kept]) => text.replace(mark, kept), line).trim()
  return { text: finished(bare), bold: finished(BOLD_OPENING.exec(bare)?.[1] ?? '') }
}
