import { config } from 'zod'

// The content policy forbids compiling code, and Zod must be told before any schema is made.
config({ jitless: true })
