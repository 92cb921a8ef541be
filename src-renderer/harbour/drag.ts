/** The drag type under which a tile carries its ship's id. */
export const DRAGGED_SHIP = 'application/x-harbormaster-ship'
