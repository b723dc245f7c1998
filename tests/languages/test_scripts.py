"""Reuse within one language, whatever its script, on both indexes."""

import unicodedata

import pytest

from dejawiki.check import check, check_page
from dejawiki.request import Policy, Request
from tests.languages.texts import BRIDGE, mill

CHINESE = (
    "这座古老的水磨坊建在村子东边的河岸上，一百多年来一直为整个山谷的农民加工小麦和玉米。"
    "战争结束以后，主人把房子卖给了镇政府，镇政府把它改成了一所小学。有一年冬天，一场大火烧毁了屋顶，"
    "幸好没有人受伤。如今这里是一座博物馆，每到夏天都有许多家庭带着孩子前来参观，"
    "听老人们讲述磨坊过去的故事和传说。"
)
ARABIC = [
    "بنيت الطاحونة القديمة على ضفة النهر وكانت تزود الوادي كله بالدقيق، وبعد الحرب باع صاحبها المبنى للبلدية "
    "التي حولته إلى مدرسة لأطفال القرية.",
    "أغلق المهندسون الجسر في العام الماضي لأن الحديد أصبح ضعيفا، ووعدت الحكومة ببناء طريق جديد لكن العمال ما "
    "زالوا ينتظرون توقيع العقد.",
    "يخرج الصيادون إلى البحر قبل طلوع الشمس ويعودون عند الظهر بشباك مليئة بالسمك، ثم يبيعون ما جمعوه "
    "في السوق القريب من الميناء.",
    "تفتح المكتبة أبوابها كل صباح وتضم آلاف الكتب والمخطوطات النادرة، ويستطيع الطلاب استعارة ثلاثة "
    "مجلدات لمدة أسبوعين دون دفع أي رسوم.",
    "فاز الفريق بالمباراة الأخيرة بعد أن سجل المهاجم هدفين في الشوط الثاني، واحتفل الجمهور في شوارع "
    "المدينة حتى ساعة متأخرة من الليل.",
    "ينصح الأطباء بشرب الماء بكثرة في أيام الصيف الحارة وتجنب الوقوف الطويل تحت أشعة الشمس، وخاصة "
    "عند كبار السن والمرضى والنساء الحوامل.",
    "يزرع الفلاحون أشجار الزيتون على سفوح الجبال ويقطفون ثمارها في الخريف، ثم ينقلونها إلى المعصرة "
    "لاستخراج زيت يصدر إلى بلدان كثيرة.",
    "يدور القمر حول الأرض مرة كل شهر تقريبا ويتغير شكله من ليلة إلى أخرى، وقد اعتمد عليه الناس منذ "
    "القدم في حساب الأيام والمواسم.",
    "ينطلق القطار السريع من المحطة الرئيسية ست مرات في اليوم ويصل إلى الساحل خلال ساعتين، ويمكن "
    "للمسافرين حجز مقاعدهم عن طريق الهاتف.",
    "يخلط الطباخ الأرز مع اللحم والبصل والتوابل ويتركه على نار هادئة نصف ساعة، ثم يقدمه للضيوف ساخنا "
    "مع اللبن والخبز الطازج.",
]
HINDI = (
    "पुरानी चक्की नदी के किनारे बनाई गई थी और पूरी घाटी को आटा देती थी। युद्ध के बाद मालिक ने इमारत "
    "नगर को बेच दी, जिसने उसे विद्यालय बना दिया। आज यह घर एक संग्रहालय है और गर्मियों में कई परिवार "
    "बच्चों के साथ यहाँ आते हैं।"
)
THAI = (
    "โรงสีเก่าแห่งนี้สร้างขึ้นริมแม่น้ำและผลิตแป้งให้ชาวบ้านทั้งหุบเขา "
    "หลังสงครามเจ้าของขายอาคารให้เทศบาลซึ่งเปลี่ยนเป็นโรงเรียน "
    "ปัจจุบันบ้านหลังนี้เป็นพิพิธภัณฑ์และมีหลายครอบครัวพาเด็กมาเยี่ยมชมในฤดูร้อน"
)
JAPANESE = (
    "古い水車小屋は川のほとりに建てられ、谷じゅうの農家のために小麦をひいていた。戦争が終わると、"
    "持ち主は建物を町に売り、町はそれを学校に変えた。現在はガイド付きの博物館になっており、"
    "夏には多くの家族が子どもを連れて訪れる。"
)
VIETNAMESE = (
    "Cối xay cũ được xây bên bờ sông và cung cấp bột cho cả thung lũng. Sau chiến tranh, người chủ "
    "bán tòa nhà cho thị trấn để làm trường học. Ngày nay ngôi nhà là một bảo tàng được nhiều gia "
    "đình đến thăm vào mùa hè."
)
GREEK = (
    "Ο παλιός μύλος χτίστηκε στις όχθες του ποταμού και έδινε αλεύρι σε όλους τους κατοίκους της "
    "κοιλάδας. Μετά τον πόλεμο ο ιδιοκτήτης πούλησε το κτίριο στον δήμο, που το έκανε σχολείο για τα "
    "παιδιά."
)
TURKISH = (
    "Eski değirmen ırmağın kıyısına yapıldı ve bütün vadinin ununu sağladı. İkinci savaşın ardından "
    "sahibi binayı belediyeye sattı, belediye de burayı ilkokula çevirdi. Şimdi ziyaretçilerin "
    "ilgisini çeken bir müzedir."
)
QUOTED = (
    "The miller's wife didn't like the \"new\" wheel, and she wouldn't use it. The village's farmers "
    "couldn't agree on who'd pay for the old one's repair, so the children's school wasn't opened "
    "until the war's end."
)


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def inside_words(text, mark):
    return " ".join(f"{word[:2]}{mark}{word[2:]}" if word[:4].isalpha() else word for word in text.split())


RETYPED = {
    "Hindi vowel signs": ("hi", HINDI, HINDI.replace("मालिक", "किसान")),
    "Thai without spaces": ("th", THAI, THAI.replace("โรงเรียน", "โรงแรม")),
    "decomposed Japanese": ("ja", JAPANESE, decomposed(JAPANESE)),
    "decomposed Vietnamese": ("vi", VIETNAMESE, decomposed(VIETNAMESE)),
    "Arabic vowel points": ("ar", ARABIC[0], inside_words(ARABIC[0], "\u064e\u0640")),
    "German capitals": ("de", BRIDGE["de"], BRIDGE["de"].upper()),
    "Greek capitals": ("el", GREEK, "".join(c for c in decomposed(GREEK.upper()) if c != "\u0301")),
    "Turkish capitals": ("tr", TURKISH, TURKISH.replace("i", "İ").upper()),
    "curly quotes": ("en", QUOTED, QUOTED.replace("'", "’").replace('"new"', "“new”")),
    "soft hyphens": ("en", mill("en"), inside_words(mill("en"), "\u00ad")),
    "zero-width spaces": ("en", mill("en"), inside_words(mill("en"), "\u200b")),
    "zero-width spaces in Chinese": ("zh", CHINESE, "\u200b".join(CHINESE)),
    "no-break spaces": ("en", mill("en"), mill("en").replace(" ", "\u00a0")),
    "full-width letters": ("en", mill("en"), mill("en").translate({c: c + 0xFEE0 for c in range(48, 123)})),
    "a language that no library knows": ("xx", TURKISH, TURKISH.replace("sahibi", "ustası")),
    "Chinese on an English wiki": ("en", CHINESE, CHINESE),
}


@pytest.mark.parametrize(("code", "source", "draft"), RETYPED.values(), ids=RETYPED)
def test_a_copy_is_found_whole_however_it_is_typed(either_index_of, code, source, draft):
    index = either_index_of({"Source": source, "Other": ARABIC[4]}, code)
    (found,) = check(Request(draft), index).suggestions
    assert (found.title, found.kind) == ("Source", "copy")
    assert [(passage.draft, passage.source) for passage in found.passages] == [
        ((0, len(draft)), (0, len(source)))
    ]


def test_chinese_with_two_characters_changed_is_one_passage(either_index_of):
    draft = CHINESE.replace("东", "西").replace("冬", "秋")
    assert len(draft) >= 140
    (found,) = check(Request(draft), either_index_of({"磨坊": CHINESE}, "zh")).suggestions
    assert [passage.draft for passage in found.passages] == [(0, len(draft))]


def test_ten_arabic_pages_and_one_copy_give_exactly_one_pair(either_index_of):
    index = either_index_of({f"صفحة {at}": text for at, text in enumerate([*ARABIC, ARABIC[3]], 1)}, "ar")
    pairs = {
        frozenset((page_id, found.page_id))
        for page_id, source in index.sources(range(1, 12)).items()
        for found in check_page(source, Policy(), index).suggestions
    }
    assert pairs == {frozenset((4, 11))}
