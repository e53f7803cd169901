name: Countess Verrane
type: terrinNpc
icon: queen-crown
tint: magic
system:
  aspects:
    concept: The Spider of the Upper Town
    trouble: Cannot Bear to Be Laughed At
    first: A Letter on Everyone
    second: Never Raises Her Voice
  skills:
    deceive:
      rating: 5
    resources:
      rating: 4
    contacts:
      rating: 4
    provoke:
      rating: 3
    will:
      rating: 3
    empathy:
      rating: 3
    parley:
      rating: 2
    notice:
      rating: 2
    swashbuckle:
      rating: 1
  biography: <p>A villain for a whole story. She attacks with what she knows, and leaves swords to her staff.</p>
items:
  - name: I Know What You Did
    type: terrinStunt
    icon: love-letter
    system:
      skill: provoke
      action: attack
      description: <p>When she has had time to look into her target’s past.</p>
