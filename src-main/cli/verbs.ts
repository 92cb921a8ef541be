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
    flags: {
      details: { help: 'list each figure that was read from prose, with its text' },
      account: { value: 'NAME', help: 'the ship or owner whose sheet it is, if it has no From and To' },
      column: { value: 'HEADING=ROLE', multiple: true, help: 'read a column as date, in, out, memo, ignore and so on' },
      decimal: { value: 'MARK', help: 'point or comma, where the figures do not show which' },
      dates: { value: 'ORDER', help: 'day-first or month-first, where the dates do not show which' },
      unknown: { value: 'AS', help: 'take names that are not known as a new owner, or as the outside world' },
      duplicates: { help: 'book even the rows that the ledger has already' },
    },
    help: 'add the vehicles of a 5etools file, or the rows of a CSV ledger',
    load: () => import('./import'),
  },
  export: {
    operands: ['FILE'],
    flags: {
      format: { value: 'F', help: 'ledger-csv (required)' },
      ship: { value: 'NAME', help: 'only this ship' },
      output: { value: 'OUT', short: 'o', help: 'where it goes, if not to standard output' },
    },
    help: 'write the ledger for other programs',
    load: () => import('./export'),
  },
  check: {
    operands: ['FILE'],
    help: 'say whether a campaign is sound, and if not, where the fault is',
    load: () => import('./check'),
  },
  backups: {
    operands: ['FILE'],
    help: "list a campaign's backups, even if it is damaged or gone",
    load: () => import('./backups'),
  },
  backup: {
    operands: ['FILE', 'NAME'],
    help: 'make a restore point, which is kept until you delete it',
    load: () => import('./backup'),
  },
  restore: {
    operands: ['FILE', 'BACKUP'],
    flags: {
      compare: { help: 'only say what has changed since' },
      ship: { value: 'NAME', help: 'take back this ship alone' },
      output: { value: 'NEW', short: 'o', help: 'write the backup to a new file, and leave FILE alone' },
    },
    help: 'go back to a backup, given by name, by id or as "latest"',
    load: () => import('./restore'),
  },
  schema: {
    operands: ['KIND'],
    help: 'print the JSON Schema of a campaign or of a script',
    load: () => import('./schema'),
  },
  print: {
    operands: ['FILE'],
    flags: {
      output: { value: 'OUT.pdf', short: 'o', help: 'where the PDF goes (required)' },
      layout: {
        value: 'L',
        help: 'card (the default), poker, sheet, stat-block, officers, roster, deed, prep-pack, bill, statement, ledger',
      },
      paper: { value: 'P', help: 'letter (the default) or a4' },
      ship: { value: 'NAME', multiple: true, help: 'print this ship; give it again for more' },
      fleet: { value: 'NAME', help: "print this fleet's ships" },
      of: { value: 'NAME', help: "a statement's owner, a ledger's account, or a bill's number in the log" },
      since: { value: 'DATE', help: "a ledger's first day" },
      until: { value: 'DATE', help: "a ledger's last day" },
      category: { value: 'C', help: "only a ledger's entries of this category" },
      search: { value: 'WORDS', help: "only a ledger's entries with all these words" },
      players: { help: "leave out the GM's secrets, and the figures of ships not yet revealed" },
      undamaged: { help: 'show ships whole and fully crewed' },
      'ink-saving': { help: 'black lines on bare paper' },
      drawings: { help: 'use our drawings, even of ships that have their own pictures' },
      copies: { value: 'N', help: 'from 1 to 100' },
      trim: { value: 'T', help: 'what to cut cards by: outline (the default), crop-marks or bleed' },
      backs: { value: 'B', help: "cards' backs: none, long-edge, short-edge or fold" },
      offset: { value: 'X,Y', help: 'move the backs right and down, in mm, as --offset=-1.5,0.5' },
      'test-page': { help: "print a leaf that shows the printer's flip edge and offset" },
      alone: { help: 'put each card on a page of its own size' },
    },
    help: 'print cards, sheets or papers as a PDF: of every ship, unless some are named',
    load: () => import('./print'),
  },
}
