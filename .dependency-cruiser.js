/** The layers of src-shared, in order. Each imports only from itself and from those before it. */
const LAYERS = [
  'basics',
  'records',
  'rulebooks',
  'engine',
  'ships',
  'shipyard',
  'company',
  'time',
  'sea',
  'fights',
  'papers',
  'campaign',
]

const within = (layers) => `^src-shared/(${layers.join('|')})/`

export default {
  forbidden: [
    ...LAYERS.map((layer, place) => ({
      name: `${layer}-uses-only-earlier-layers`,
      severity: 'error',
      from: { path: within([layer]) },
      to: { path: '^src-', pathNot: within(LAYERS.slice(0, place + 1)) },
    })),
    {
      name: 'every-file-is-in-a-layer',
      severity: 'error',
      from: { path: '^src-shared/', pathNot: within(LAYERS) },
      to: {},
    },
  ],
  options: { tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' }, doNotFollow: 'node_modules' },
}
