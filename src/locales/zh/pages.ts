// Chinese words and patterns for reading web pages and feeds.
import type { PageTables } from '../text-types.ts';

export const pages: PageTables = {
  blockers: {
    script: [/(?:启用|开启|打开|支持).{0,10}javascript/i],
    login: [/登录|登入|注册|订阅后|会员专享/],
    captcha: [/验证码|人机验证|安全验证/],
  },

  credits: [
    /据([\p{sc=Han}\w]{2,10}?)(?:报道|消息)/gu,
    /(?:来源|转自)[:：]\s*([\p{sc=Han}\w]{2,12})/gu,
  ],
  negations: [/(?:并非|没有|从未|不(?![仅但过少同断久])|未(?!来))[是会能]?/g],

  // 2024年3月2日
  feedDates: { yearSuffix: '年', monthSuffix: '月', daySuffix: '日' },
};
