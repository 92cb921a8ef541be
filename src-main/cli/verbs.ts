import type { Verb } from './verb'

export const VERBS: Record<string, Verb> = {
  new: {
    operands: ['FILE'],
    flags: {
      sample: { help: 'fill it with the sample campaign' },
      seed: { value: 'N', help: 'start the dice from this whole number' },
    },
    help: 'start a campaign, never over an existing file',
    load: () => import('./new'),
  },
  run: {
    operands: ['FILE', 'SCRIPT'],
    help: 'carry out a JSON array of commands (- for standard input), all or nothing',
    load: () => import('./run'),
  },
  show: {
    operands: ['FILE'],
    flags: { json: { help: 'as JSON, with the ledger' } },
    help: 'list the ships and owners as they stand',
    load: () => import('./show'),
  },
  import: {
    operands: ['FILE', 'INPUT'],
    flags: { details: { help: 'list each figure that was read from prose, with its text' } },
    help: 'add the vehicles of a 5etools file as designs and ships',
    load: () => import('./import'),
  },
  check: {
    operands: ['FILE'],
    help: 'say whether a campaign is sound, and if not, where the fault is',
    load: () => import('./check'),
  },
  print: {
    operands: ['FILE'],
    flags: {
      output: { value: 'OUT.pdf', short: 'o', help: 'where the PDF goes (required)' },
      layout: { value: 'L', help: 'card (the default)' },
      paper: { value: 'P', help: 'letter (the default) or a4' },
      ship: { value: 'NAME', multiple: true, help: 'print this ship; give it again for more' },
      fleet: { value: 'NAME', help: "print this fleet's ships" },
      players: { help: "leave the GM's secrets out of the file" },
    },
    help: 'print ship cards as a PDF: every ship, unless some are named',
    load: () => import('./print'),
  },
}
