#include "steps/tokens.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "steps/characters.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bouton::steps {
namespace {

class Tokenizer {
 public:
  explicit Tokenizer(const Excerpt& excerpt) : text_(excerpt.text), offset_(excerpt.offset) {}

  std::vector<Token> run() {
    while (at_ < text_.size()) {
      const char32_t character = character_at(at_);
      if (is_ascii_digit(character)) {
        read_digits();
      } else if (is_word_part(character)) {
        read_word();
      } else if (!read_blank() && !skip_markup(character)) {
        read_mark(character);
      }
    }
    return std::move(tokens_);
  }

  const std::vector<Span>& withdrawn() const { return withdrawn_; }

 private:
  std::size_t width_at(std::size_t at) const {
    std::size_t width = 1;
    if (static_cast<unsigned char>(text_[at]) < 0xc0) return width;
    while (width < 4 && at + width < text_.size() && (text_[at + width] & 0xc0) == 0x80) ++width;
    return width;
  }

  char32_t character_at(std::size_t at) const {
    if (at >= text_.size()) return 0;
    const auto byte = static_cast<unsigned char>(text_[at]);
    return byte < 0x80 ? byte : to_utf32(text_.substr(at, width_at(at))).front();
  }

  bool sees(std::string_view text) const { return text_.substr(at_).starts_with(text); }
  bool touches_last() const {
    return !tokens_.empty() && tokens_.back().span.end == offset_ + at_ &&
           tokens_.back().kind != Token::Kind::mark;
  }

  Token& add(Token::Kind kind, const std::string& text, std::size_t begin) {
    return tokens_.emplace_back(Token{.kind = kind,
                                      .text = text,
                                      .written = text,
                                      .span = {offset_ + begin, offset_ + at_},
                                      .hyphenated = begin == after_hyphen_,
                                      .quoted = quoted_});
  }

  std::size_t digits_from(std::size_t at) const {
    while (is_ascii_digit(character_at(at))) ++at;
    return at;
  }

  // "1,000" is one number, and "1,2,3" and "100,200,300" are lists.
  std::size_t end_of_thousands(std::size_t end) const {
    std::size_t stop = end;
    bool padded = false;
    while (stop - end < 32 && character_at(stop) == ',' && digits_from(stop + 1) == stop + 4) {
      padded = padded || text_[stop + 1] == '0';
      stop += 4;
    }
    const bool in_list = at_ > 1 && text_[at_ - 1] == ',' && is_ascii_digit(character_at(at_ - 2));
    const bool list_goes_on = character_at(stop) == ',' && is_ascii_digit(character_at(stop + 1));
    return !in_list && !list_goes_on && (end - at_ < 3 || (end - at_ == 3 && padded)) ? stop : end;
  }

  void read_digits() {
    const std::size_t begin = at_;
    at_ = end_of_thousands(digits_from(at_));
    if (character_at(at_) == '.' && is_ascii_digit(character_at(at_ + 1))) {
      at_ = digits_from(at_ + 1);
      add(Token::Kind::mark, std::string(text_.substr(begin, at_ - begin)), begin);
      return;
    }
    const auto digits = replace_all(std::string(text_.substr(begin, at_ - begin)), ",", "");
    const bool ordinal = (sees("st") || sees("nd") || sees("rd") || sees("th")) &&
                         !is_word_part(character_at(at_ + 2));
    if (ordinal) at_ += 2;
    add_number(ordinal ? Token::Kind::ordinal : Token::Kind::number, digits, begin);
  }

  // As keyboards for Chinese and Japanese type them.
  void read_wide_digits() {
    const std::size_t begin = at_;
    std::string digits;
    for (; is_wide_digit(character_at(at_)); at_ += width_at(at_)) {
      digits += static_cast<char>('0' + character_at(at_) - U'０');
    }
    add_number(Token::Kind::number, digits, begin);
  }

  void add_number(Token::Kind kind, const std::string& digits, std::size_t begin) {
    const Count value = parse_whole_number(digits).value_or(std::numeric_limits<Count>::max());
    add(kind, std::to_string(value), begin).value = value;
  }

  void read_word() {
    const std::size_t begin = at_;
    std::string written;
    bool possessive = false;
    for (; at_ < text_.size(); at_ += width_at(at_)) {
      if (is_word_part(character_at(at_))) {
        written += text_.substr(at_, width_at(at_));
      } else if (is_among(character_at(at_), U"'’´") &&
                 is_word_part(character_at(at_ + width_at(at_)))) {
        possessive = character_at(at_ + width_at(at_)) == 's';
      } else {
        break;
      }
    }
    const std::u32string folded = fold_letters(written);
    const std::u32string letters = to_utf32(written);
    Token& token = add(Token::Kind::word, to_utf8(folded), begin);
    token.capital = !folded.empty() && folded.front() != letters.front();
    token.all_capitals = token.capital && to_capitals(folded) == written;
    token.possessive = possessive;
  }

  // A worksheet's "___", unlike the marks of "__bold__".
  bool read_blank() {
    if ((!sees("__") && !sees("\\_\\_")) || (at_ > 0 && !is_among(character_at(at_ - 1), U" \n(")))
      return false;
    const std::size_t end = std::min(text_.find_first_not_of("_\\", at_), text_.size());
    if (end < text_.size() && !is_among(character_at(end), U" \r\n.,;:!?)")) return false;
    const std::size_t begin = std::exchange(at_, end);
    add(Token::Kind::mark, "☐", begin);
    return true;
  }

  bool skip_through(std::string_view closing) {
    constexpr std::size_t longest = 500;  // keeps the search linear on unclosed marks
    const std::size_t found = text_.substr(at_, longest).find(closing);
    if (found == std::string_view::npos) return false;
    at_ += found + closing.size();
    return true;
  }

  // Comments and struck-out text, however long.
  bool skip_withdrawn() {
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [opening, closing] :
         {Marks("<!--", "-->"), Marks("[//]: #", ")"), Marks("~~", "~~"), Marks("<del>", "</del>"),
          Marks("<s>", "</s>"), Marks("<strike>", "</strike>")}) {
      if (!sees(opening) || sees("~~~") || sees("~~ ") || never_closed_.contains(closing)) continue;
      const std::size_t found = text_.find(closing, at_ + opening.size());
      if (found != std::string_view::npos) {
        withdrawn_.push_back({offset_ + at_, offset_ + found + closing.size()});
        at_ = found + closing.size();
        return true;
      }
      never_closed_.insert(closing);
    }
    return false;
  }

  bool skip_tag() {
    for (const char* name : {"br", "b", "i", "u", "em", "strong", "p", "span", "mark", "code"}) {
      const std::string tag = name;
      for (const auto& opening :
           {"<" + tag + ">", "</" + tag + ">", "<" + tag + " ", "<" + tag + "/"}) {
        if (sees(opening)) return skip_through(">");
      }
    }
    return false;
  }

  void skip_line_start() {
    at_ = std::min(text_.find_first_not_of(" \t>", at_ + 1), text_.size());
    const std::size_t begin = at_;
    const std::size_t digits_end = digits_from(at_);
    const bool numbered = digits_end > at_ && digits_end - at_ < 3 &&
                          is_among(character_at(digits_end), U".)") && follows_pause();
    if (!numbered && !is_among(character_at(at_), U"-*+•")) return;
    const std::size_t end = numbered ? digits_end + 1 : at_ + width_at(at_);
    if (character_at(end) != ' ') return;
    at_ = end;
    in_list_ = true;
    // Short items under "Take:" are a list within its sentence.
    if (!tokens_.empty() && (tokens_.back().is(":") || tokens_.back().is(","))) return;
    const bool in_sentence = !tokens_.empty() && tokens_.back().kind != Token::Kind::mark;
    add(Token::Kind::mark, in_sentence && is_ascii_digit(character_at(end + 1)) ? "," : ";", begin);
  }

  // A wrapped line may well start "5. Then", so a number is a bullet only where a list can start.
  bool follows_pause() const {
    return in_list_ || tokens_.empty() || tokens_.back().is(":") || tokens_.back().is(".");
  }

  bool skip_markup(char32_t character) {
    if (character == '\n') {
      skip_line_start();
      return true;
    }
    if (is_among(character, U"<[~") && skip_withdrawn()) return true;
    if (character == '<') return skip_tag();
    if (sees("](")) return skip_through(")");
    if (sees("&nbsp;") || sees("&quot;")) return skip_through(";");
    const std::size_t next = at_ + width_at(at_);
    if (is_among(character, U"*_`\"'‘’“”«»")) {
      const bool spaced = at_ > 0 && text_[at_ - 1] == ' ' && character_at(next) == ' ';
      const bool times = touches_last() && is_ascii_digit(character_at(next));
      if (character == '*' && (spaced || times)) return false;
      if (touches_last()) {
        quoted_ = false;
      } else {
        quoted_ = is_word_part(character_at(next));
      }
    } else if (sign_for(character) || (!says_nothing(character) && !is_among(character, U"\\[]"))) {
      return false;
    }
    at_ = next;
    return true;
  }

  void read_dash(char32_t character) {
    const std::size_t begin = at_;
    const bool joined = touches_last();
    const bool after_number = joined && tokens_.back().kind == Token::Kind::number;
    at_ += width_at(at_);
    const bool hyphen = is_among(character, U"-‐‑") && !sees("-");
    while (sees("-")) ++at_;
    const bool before_number = is_ascii_digit(character_at(at_));
    if (hyphen && joined && (!after_number || !before_number) && !sees(" ")) {
      after_hyphen_ = at_;
      return;
    }
    add(Token::Kind::mark, hyphen && !joined && before_number ? "−" : "-", begin);
  }

  void read_mark(char32_t character) {
    if (is_among(character, U"-‐‑‒–—―")) return read_dash(character);
    const std::size_t begin = at_;
    if (character == '&') {
      at_ += sees("&amp;") ? 5U : 1U;
      add(Token::Kind::word, "and", begin);
    } else if (character == U'≠') {
      at_ += width_at(at_);
      add(Token::Kind::word, "not", begin);
    } else if (is_wide_digit(character)) {
      read_wide_digits();
    } else if (sees(". . .")) {
      at_ += 5;
      add(Token::Kind::mark, "…", begin);
    } else if (sees("...") || character == U'…' ||
               (sees("..") && !tokens_.empty() && tokens_.back().is(","))) {
      at_ = std::min(text_.find_first_not_of('.', at_ + width_at(at_)), text_.size());
      add(Token::Kind::mark, "…", begin);
    } else {
      at_ += width_at(at_);
      add(Token::Kind::mark, sign_for(character).value_or(to_utf8(std::u32string(1, character))),
          begin);
    }
  }

  std::string_view text_;
  std::size_t offset_;
  std::size_t at_ = 0;
  std::size_t after_hyphen_ = std::string_view::npos;
  bool quoted_ = false;
  bool in_list_ = false;
  std::set<std::string_view> never_closed_;  // keeps the search linear
  std::vector<Token> tokens_;
  std::vector<Span> withdrawn_;
};

}  // namespace

std::vector<Token> tokenize(const Excerpt& excerpt) { return Tokenizer(excerpt).run(); }

std::vector<Span> withdrawn_in(const Excerpt& excerpt) {
  Tokenizer tokenizer(excerpt);
  tokenizer.run();
  return tokenizer.withdrawn();
}

Excerpt excerpt_within(const Excerpt& whole, Span span) {
  const std::string_view before = std::string_view(whole.text).substr(0, span.begin - whole.offset);
  return {whole.text.substr(before.size(), span.end - span.begin), span.begin,
          whole.line + static_cast<int>(std::count(before.begin(), before.end(), '\n'))};
}

}  // namespace bouton::steps
