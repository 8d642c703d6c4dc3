// Environments in which libfaketime gives the server another clock.

/** The loader fills in $LIB. */
const LD_PRELOAD = '/usr/$LIB/faketime/libfaketimeMT.so.1';

const MS_PER_DAY = 24 * 60 * 60 * 1000;
const BEGAN_AT = Date.now();

export function dateDaysAgo(days) {
  return new Date(BEGAN_AT - days * MS_PER_DAY).toISOString().split('T')[0];
}

/** From noon on, so that no test meets midnight. */
export function daysAgo(days) {
  const FAKETIME = `@${dateDaysAgo(days)} 12:00:00`;
  return { LD_PRELOAD, FAKETIME, TZ: 'UTC', DONT_FAKE_MONOTONIC: '1' };
}
