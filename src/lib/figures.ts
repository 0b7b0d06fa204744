// Shares and sums of money, as people read them.

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** One step costs less than a cent, and should not look free. */
export const dollars = (usd: number) => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
