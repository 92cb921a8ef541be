import type { Flag, Verb } from './verb'
import { VERBS } from './verbs'

export function usageOf(name: string, verb: Verb): string {
  return ['harbormaster', name, ...verb.operands].join(' ')
}

function flagLine([name, { short, value, help }]: [string, Flag]): [string, string] {
  return [`    ${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`, help]
}

function verbLines([name, verb]: [string, Verb]): [string, string][] {
  return [[usageOf(name, verb), verb.help], ...Object.entries(verb.flags ?? {}).map(flagLine)]
}

/** For one verb, or for all of them. */
export function helpText(name?: string): string {
  const lines: [string, string][] = name
    ? verbLines([name, VERBS[name]!])
    : [
        ['harbormaster [FILE]', 'open the window'],
        ...Object.entries(VERBS).flatMap(verbLines),
        ['harbormaster --version', 'print the version'],
      ]
  const width = Math.max(...lines.map(([usage]) => usage.length))
  return lines.map(([usage, help]) => `${usage.padEnd(width)}  ${help}`).join('\n')
}
