// Formats percentages, amounts of money and times.

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** Shows four decimals for a small amount, so that a step under one cent does not look free. */
export const dollars = (usd: number) => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;

/** An ISO time as "2027-03-09 18:00". */
export const minuteOf = (iso: string) => iso.slice(0, 16).replace('T', ' ');
