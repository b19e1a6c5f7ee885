import fc from 'fast-check';

// Property tests are seeded, so a failure repeats. SEED=123 npm run test:unit tries other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
