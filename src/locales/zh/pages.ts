// Chinese words and patterns for reading web pages and feeds.
import type { PageTables } from '../text-types.ts';

export const pages: PageTables = {
  blockers: {
    script: [/(?:启用|开启|打开|支持).{0,10}javascript/i],
    login: [/登录|登入|注册|订阅后|会员专享/],
    captcha: [/验证码|人机验证|安全验证/],
  },

  // 2024年3月2日
  feedDates: { yearSuffix: '年', monthSuffix: '月', daySuffix: '日' },
};
