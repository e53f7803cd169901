{{
  const chain = (first, rest) => rest.reduce((left, [, operator, , right]) => ({ operator, left, right }), first);
}}

Formula = _ @Sum _
Sum = first:Product rest:(_ [+-] _ Product)* { return chain(first, rest); }
Product = first:Atom rest:(_ [*/] _ Atom)* { return chain(first, rest); }
Atom = @Term ("[" [^\]]* "]")?
Term = Dice / Call / "(" _ @Sum _ ")" / Number / "-" _ right:Atom { return { operator: "-", left: { value: 0 }, right }; }
Dice = count:Whole? "d"i faces:(Whole / "f"i { return "f"; }) atLeast:("cs>=" @Whole)? { return { count: count ?? 1, faces, atLeast }; }
Call = name:$[a-z]+ "(" _ values:Sum|1.., _ "," _| _ ")" { return { name, values }; }
Number = Whole ("." Whole)? { return { value: Number(text()) }; }
Whole = [0-9]+ { return Number(text()); }
_ = " "*
