package netplay

import (
	"errors"
	"net/netip"
	"strings"
	"testing"
)

func newInvite(t testing.TB, address string) Invite {
	_, invite, err := newIdentity()
	must(t, err)
	invite.Address = address
	return invite
}

func TestAnInviteReadsAsPeoplePasteIt(t *testing.T) {
	for _, address := range []string{"192.168.1.20:47800", "[fd00::1]:9", "games.example:65535"} {
		want := newInvite(t, address)
		text := want.String()
		_, code, _ := strings.Cut(text, "/")
		for _, pasted := range []string{
			text, "\ufeff " + text + "\r\n", "“" + text + "”.", "<" + text + ">", "tumbler join '" + text + "'", "Here it is: " + text,
			address + "/" + strings.ToUpper(code), address + "/" + code[:20] + "\r\n" + code[20:],
		} {
			if got, err := ParseInvite(pasted); err != nil || got != want {
				t.Errorf("%q gave %v, %v", pasted, got, err)
			}
		}
	}
}

func TestWhatIsNoInviteIsToldWhy(t *testing.T) {
	code := strings.Repeat("a", 48)
	for text, want := range map[string]string{
		"":                         "an address and a code",
		"192.168.1.20:47800":       "an address and a code",
		"192.168.1.20/" + code:     "must be a host and a port",
		"host:70000/" + code:       "must be a host and a port",
		"ho\x1bst:1/" + code:       `"ho\x1bst:1" must be`,
		"host:1/" + code[1:]:       "has 47 letters, where 48 are needed",
		"host:1/" + code[1:] + "0": "only letters, and the digits 2 to 7",
	} {
		if _, err := ParseInvite(text); !errors.Is(err, ErrNoInvite) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func FuzzInvite(f *testing.F) {
	f.Add("tumbler join 127.0.0.1:47800/" + strings.Repeat("a2", 24))
	f.Fuzz(func(t *testing.T, text string) {
		if invite, err := ParseInvite(text); err == nil {
			if again, err := ParseInvite(invite.String()); err != nil || again != invite {
				t.Errorf("%v came back as %v, %v", invite, again, err)
			}
		}
	})
}

func TestAnInviteNamesTheLocalNetwork(t *testing.T) {
	for own, want := range map[string]string{
		"":                                     "127.0.0.1",
		"127.0.0.1 ::1 fe80::1 169.254.3.3":    "127.0.0.1",
		"127.0.0.1 172.17.0.1 192.168.1.20":    "192.168.1.20",
		"2001:db8::1 198.51.100.7 10.0.0.5":    "10.0.0.5",
		"127.0.0.1 2001:db8::1 198.51.100.7":   "198.51.100.7",
		"127.0.0.1 fe80::1 2001:db8::1 ::ffff": "2001:db8::1",
	} {
		var addresses []netip.Addr
		for address := range strings.FieldsSeq(own) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		if got := likeliest(addresses).String(); got != want {
			t.Errorf("of %s it chose %s", own, got)
		}
	}
}
