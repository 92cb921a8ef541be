export const groupHazards = {}
