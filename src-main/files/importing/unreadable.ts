import { refuse } from '@shared/basics/refusal'

const PASTE = 'copy the text of the stat block, and paste it into Harbormaster or into a text file'
const SAVE_AS = 'save it as .xlsx or CSV, and import that'

/** What a file is, and what to do with it, for each kind that Import does not take. */
const VERDICTS = {
  campaign:
    'is a Harbormaster campaign, which is opened, not imported. To open it, choose Open Campaign in the File menu',
  journal: "is a campaign's journal. Open the .harbor file beside it",
  picture: "is a picture. Drop it on the field for a ship's picture or a map",
  pdf: `is a PDF, which Harbormaster cannot read. Open it, ${PASTE}`,
  document: `is a word processor's document, which Harbormaster cannot read. Open it, ${PASTE}`,
  'old-office': `is an old Office file (.xls or .doc), or one with a password. If it is a workbook, ${SAVE_AS}. If it is a document, ${PASTE}`,
  'other-workbook': `is a kind of workbook that Harbormaster cannot read. Open it, ${SAVE_AS}`,
  'apple-document': `is a Numbers or Pages file. If it is a sheet, ${SAVE_AS}. If it is a document, ${PASTE}`,
  archive: 'is a compressed archive. Unpack it, and import the file inside',
  object:
    'has no stat block of a ship or creature. One needs a name, and lines such as "Armor Class 15" and "Hit Points 300"',
  map: "is a map's data, which Harbormaster cannot read. Export the map as a picture, and set that as the map on the Voyages screen",
  'other-calendar':
    'is a kind of calendar that Harbormaster cannot read. It reads Fantasy-Calendar and Simple Calendar files. You can also type in the months, under Campaign',
  binary: 'is not text, nor any other kind of file that Harbormaster reads',
  prose:
    'has no stat block and no table of money. A stat block needs lines such as "Armor Class 15" and "Hit Points 300". A ledger needs a row of headings, such as Date, Memo and Amount',
}

export type OtherKind = keyof typeof VERDICTS

export function refuseKind(name: string, kind: OtherKind): never {
  refuse(`${name} ${VERDICTS[kind]}.`)
}
