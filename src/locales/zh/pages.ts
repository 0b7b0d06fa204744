// Chinese words and patterns for reading web pages and feeds.
import type { PageTables } from '../text-types.ts';

export const pages: PageTables = {
  blockers: {
    script: [/(?:启用|开启|打开|支持).{0,10}javascript/i],
    login: [/登录|登入|注册|订阅后|会员专享/],
    captcha: [/验证码|人机验证|安全验证/],
  },

  // Pinyin, and the names that common publishing systems give to the text: TRS, UCAP and Visual
  // SiteBuilder on government and university sites, Discuz on forums, and WeChat.
  classNames: {
    comments: 'pinglun liuyan',
    boilerplate:
      'daohang mianbaoxie fenxiang tuijian xiangguan guanggao banquan erweima ewm qrcode',
    article:
      /(?:^|\s)(?:zhengwen|zoom|trs_u?editor(?:_view)?|ucap-content|vsb_content|t_f|rich_media_content)(?!\S)/i,
  },

  stockLines: [
    // Staff. With a sentence after it, "编辑：" is a speaker in an interview.
    /^[(（【[]?(?:[责責]任|值班)?(?:[编編][辑輯]|[责責美][编編]|校[对對]|[审審]核|[初复终]审|[监監][制製]|排版)\s?[:：|｜丨/][^。？！，]*$/,
    // The details under a headline.
    /(?:^|\s)(?:[发發][布佈表](?:时间|時間|日期)|(?:浏览|阅读|点击|访问)(?:次数|量|数)|字号|字体)\s?[:：][^。]*$/,
    // Rights.
    /^[(（【[]?(?:(?:版[权權]|免[责責])[声聲]明|(?:特别)?[声聲]明[】:：\s]+(?:本[文站网網]|以上|该文))/,
    /未[经經].{0,20}(?:授[权權]|[许許]可|允[许許]).{0,20}(?:不得|禁止|[严嚴]禁|[请請]勿).{0,10}[转轉][载載]|[转轉][载載][请請][注註]明/,
    /不代表本(?:站|[网網]|平台).{0,10}(?:[观觀][点點]|立[场場])/,
    /ICP[备证]\s?\d|公网安备|版[权權]所有(?![\p{sc=Han}])/u,
    // Navigation, and calls to follow.
    /^[上下]一[篇条條页頁]\s?[:：]|^(?:您的|您现在的|当前|當前)位置\s?[:：]/,
    /^.{0,6}(?:扫码|扫一扫|扫描|长按|点击|戳).{0,12}(?:关注|蓝字|阅读原文|打开当前页)[^。]{0,20}。?$/,
  ],
  signingDate:
    /^[\d〇○零一二三四五六七八九]{4}年[\d一二三四五六七八九十]{1,2}月[\d一二三四五六七八九十]{1,3}日$/,

  credits: [
    /据([\p{sc=Han}\w]{2,10}?)(?:报道|消息)/gu,
    /(?:来源|转自)[:：]\s*([\p{sc=Han}\w]{2,12})/gu,
  ],
  negations: [/(?:并非|没有|从未|不(?![仅但过少同断久])|未(?!来))[是会能]?/g],

  // 2024年3月2日
  feedDates: { yearSuffix: '年', monthSuffix: '月', daySuffix: '日' },
};
