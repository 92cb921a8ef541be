#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { messageOf, refuse } from '@shared/basics/refusal'
import { counted } from '@shared/basics/text/words'
import { version } from '../../package.json'
import { helpText, usageOf } from './help'
import { say, warn } from './output'
import type { Verb } from './verb'
import { VERBS } from './verbs'

function readArguments(name: string, verb: Verb, args: string[]): [string[], object] {
  const options = Object.fromEntries(
    Object.entries(verb.flags ?? {}).map(([flag, { value, help: _help, ...rest }]) => [
      flag,
      { type: value ? ('string' as const) : ('boolean' as const), ...rest },
    ]),
  )
  const misused = (fault: string): never => refuse(`${fault}. See "harbormaster ${name} --help".`)
  let parsed
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    return misused((error as Error).message.split(/\.\s/)[0]!)
  }
  if (parsed.positionals.length !== verb.operands.length) misused(`Write it as "${usageOf(name, verb)}"`)
  return [parsed.positionals, parsed.values]
}

async function main(args: string[]): Promise<void> {
  const [first = '', ...rest] = args
  const name = args.slice(0, 2).find((word) => Object.hasOwn(VERBS, word))
  if (first === 'help' || args.includes('--help') || args.includes('-h')) return say(helpText(name))
  if (['version', '--version', '-v'].includes(first)) return say(version)
  if (first !== name) return (await import('./open')).openWindow(args)
  const verb = VERBS[name]!
  const [operands, flags] = readArguments(name, verb, rest)
  await (await verb.load()).run(...([...operands, flags] as never[]))
}

async function backupsOffered(error: unknown): Promise<string> {
  const { Unreadable } = await import('../files/load')
  if (!(error instanceof Unreadable)) return ''
  const { length } = await (await import('../files/rescue')).backupsFor(error.path)
  return length === 0
    ? ''
    : ` It has ${counted(length, 'backup')}: "harbormaster restore FILE latest -o NEW.harbor" brings back the latest.`
}

async function fail(error: unknown): Promise<void> {
  process.exitCode = 1
  warn(messageOf(error) + (await backupsOffered(error).catch(() => '')))
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || fail(error))
process.stderr.on('error', () => undefined)

main(process.argv.slice(2)).catch(fail)
