// `options.parser` is a RollParser, which makes the nodes. A formula is a flat list of terms and operators.

Formula = _ @Expression _
Expression = first:Signed rest:(_ @Operator _ @Signed)* { return options.parser._onExpression(first, rest); }
Operator = [-+*/%]
Signed = signs:(@[-+] _)* term:Term { return { term, isNegative: signs.filter((sign) => sign === "-").length % 2 === 1 }; }
Term = Call / Dice / Pool / Parenthetical / Numeric / Word

Call = name:$([a-z_]i [a-z0-9_]i*) !{ return /^d$|^d[0-9]/i.test(name); } "(" _ values:Expression|.., Comma| _ ")" flavor:Flavor?
  { return options.parser._onFunctionTerm(name, values, flavor, text()); }
Dice = number:(Group / Number)? "d"i faces:(Group / Number / "%" { return 100; } / [a-z]i) modifiers:Modifiers? flavor:Flavor?
  { return options.parser._onDiceTerm(number, faces, modifiers, flavor, text()); }
Pool = "{" _ values:Expression|1.., Comma| _ "}" modifiers:Modifiers? flavor:Flavor?
  { return options.parser._onPoolTerm(values, modifiers, flavor, text()); }
Parenthetical = inner:Group flavor:Flavor? { return options.parser._onParenthetical(inner, flavor, text()); }
Numeric = number:Number ![a-z]i flavor:Flavor? { return options.parser._onNumericTerm(number, flavor); }
Word = word:$[^-+*/%(){}[\], \t\r\n]+ flavor:Flavor? { return options.parser._onStringTerm(word, flavor); }

Group = "(" _ @Expression _ ")"
Modifiers = $([a-z]i ([a-z0-9<>=]i / "(" [^()]+ ")")*)
Flavor = "[" @$[^[\]]* "]"
Number = ([0-9]+ ("." [0-9]+)? / "." [0-9]+) { return Number(text()); }
Comma = _ "," _
_ = [ \t\r\n]*
