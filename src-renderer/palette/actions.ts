import type { MenuAction } from '@shared/campaign/bridge/campaign'

/** What it is called, where it is done, and other words that a GM might look for it by. */
export type PaletteAction = [label: string, to: string, also?: string]

export const CAMPAIGN_ACTIONS: PaletteAction[] = [
  ['Advance time', '/harbour?open=advance', 'pass days calendar wages upkeep'],
  ['Add a ship', '/ships/new', 'new'],
  ['Buy a ship together', '/ledger?open=buy-ship', 'new purchase'],
  ['Roll random ships', '/ships/new?open=roll', 'random generate'],
  ['Import', '/import', 'ships paste stat block markdown 5etools foundry homebrew'],
  ['New fleet', '/harbour?open=fleet', 'add'],
  ['New design', '/designs/edit', 'add homebrew'],
  ['New port', '/ports?open=port', 'add town'],
  ['Add the party', '/people/party', 'people player characters table foundry import'],
  ['New person', '/people?open=person', 'add officer character npc pc hire'],
  ['Plan a voyage', '/voyages?plan=', 'new start set sail travel route trip'],
  ['Set the map and its scale', '/voyages?open=map', 'chart'],
  ['New hazard', '/voyages/hazards?open=hazard', 'add'],
  ['New event at sea', '/voyages/events?open=event', 'add'],
  ['New encounter', '/encounters?open=encounter', 'add start prepare sea fight battle combat'],
  ['Add a ledger entry', '/ledger', 'book record money income expense spend earn'],
  ['Correct a mistake', '/log', 'fix amend reverse'],
  ["Print a players' copy", '/print', 'handout'],
  ['Import a ledger', '/ledger/import', 'csv spreadsheet'],
  ['Add an owner', '/ledger/owners?open=account', 'new open account'],
  ['New promise', '/ledger/dues?open=promise', 'add debt iou'],
  ['New loan', '/ledger/dues?open=loan', 'add take borrow lend money debt'],
  ['New recurring cost or income', '/ledger/dues?open=recurring', 'add fee'],
  ['Write a note', '/log?open=note', 'new add log'],
  ['Mark game night', '/log?open=night', 'session'],
  ['Import a calendar', '/campaign/import-calendar', 'fantasy-calendar simple foundry'],
  ['Set the date', '/campaign/calendar?open=today', 'calendar'],
  ['Make a restore point', '/campaign/backups', 'backup save'],
  ['Rename the campaign', '/harbour?open=name'],
  ['Restore something deleted', '/harbour?open=deleted', 'bring back'],
]

/** Each is offered for every ship, whose id stands for SHIP. */
export const SHIP_ACTIONS: PaletteAction[] = [
  ['Damage or heal', '/ships/SHIP?damage', 'hit hp'],
  ['After the game', '/ships/SHIP?open=tally'],
  ['Print card', '/print?ship=SHIP'],
  ['Print sheet', '/print?sheet=SHIP'],
  ['Pay the owners', '/ships/SHIP/ledger?open=payout', 'payout dividend out profit money shares'],
  ['Collect from the owners', '/ships/SHIP/ledger?open=levy', 'levy money call funds'],
  ['Split a prize', '/ships/SHIP/ledger?open=prize.split', 'loot treasure money share'],
  ['Count the chest', '/ships/SHIP/ledger?open=count'],
  ['Share a chest', '/ships/SHIP/ledger?open=share'],
  ['Move to a port or fleet', '/ships/SHIP?open=move', 'dock put in'],
  ['Plan a voyage', '/voyages?plan=SHIP', 'sail'],
  ['Crew scene', '/ships/SHIP/scene'],
  ['Set the number of sailors', '/ships/SHIP/crew?open=numbers', 'hands crew hire recruit passengers'],
  ['Add casualties', '/ships/SHIP/crew?open=casualties', 'crew'],
  ['Transfer sailors', '/ships/SHIP/crew?open=transfer', 'crew move'],
  ['Reward the crew', '/ships/SHIP/crew?open=treat', 'gift feast shore leave morale'],
  ["Check the crew's mood", '/ships/SHIP/crew?open=read', 'morale insight'],
  ['Edit pay', '/ships/SHIP/crew?open=rates', 'rates crew wages food'],
  ['Define a modification', '/ships/SHIP/refit?open=define', 'new upgrade'],
  ['Define an item', '/ships/SHIP/hold?open=item', 'new cargo goods'],
  ['Edit owners', '/ships/SHIP/ownership?open=owners', 'shares'],
  ['Sell', '/ships/SHIP/ownership?open=ship.sell'],
  ['Buy in shares', '/ships/SHIP/ownership?open=buy'],
  ['Capture', '/ships/SHIP/ownership?open=capture', 'prize'],
  ['Lose', '/ships/SHIP/ownership?open=ship.lose', 'sink sunk'],
  ['Crash, ram or run aground', '/ships/SHIP?open=collision'],
  ['Officer actions and rests', '/ships/SHIP?open=officers'],
  ['Show log', '/log?ship=SHIP'],
  ['Rename', '/ships/SHIP?open=name'],
  ['Edit stats', '/ships/SHIP/figures'],
  ['Share or export', '/ships/SHIP?open=export', '5etools foundry homebrewery'],
]

/** What is done on a ship's page, by its path. */
export const DONE_ON: Record<string, string> = {
  crew: 'officers captain quality morale mutiny manage trade boat',
  repair: 'mend fix dockyard',
  refit: 'refit upgrade fit',
  arms: 'buy sell arms gun cannon',
  hold: 'buy sell hold stores market',
  sea: 'hazard storm voyage pilot',
  ledger: 'book entry money chest',
  ownership: 'transfer shares owners',
}

export const MENU_ACTIONS: [label: string, action: MenuAction][] = [
  ['Undo', 'undo'],
  ['Redo', 'redo'],
  ['Start a campaign', 'new'],
  ['Open a campaign', 'open'],
  ['Close the campaign', 'close'],
  ['Read the manual', 'manual'],
]
