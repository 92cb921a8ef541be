import fc from 'fast-check'

// Property tests draw the same cases on every run, so a failure is always one that can be repeated.
fc.configureGlobal({ seed: 1492 })
