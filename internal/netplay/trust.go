package netplay

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
)

const application = "tumbler" // for TLS. Versions are compared later, so that a mismatch can be named

// fingerprint is the first half of a certificate's SHA-256.
type fingerprint [16]byte

func fingerprintOf(certificate []byte) fingerprint {
	sum := sha256.Sum256(certificate)
	return fingerprint(sum[:])
}

// newIdentity makes a certificate and a secret for one game. Neither is stored.
func newIdentity() (*tls.Config, Invite, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, Invite{}, err
	}
	blank := new(x509.Certificate)
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, public, private)
	invite := Invite{fingerprint: fingerprintOf(certificate)}
	_, _ = rand.Read(invite.secret[:]) // never fails
	return &tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
		NextProtos:   []string{application},
	}, invite, err
}

// trusting accepts only the invite's own certificate, so no other server is told its secret. TLS
// still has the server prove that it holds the certificate's key.
func (i Invite) trusting() *tls.Config {
	return &tls.Config{
		NextProtos:         []string{application},
		InsecureSkipVerify: true, // no authority has signed it
		VerifyConnection: func(state tls.ConnectionState) error {
			if fingerprintOf(state.PeerCertificates[0].Raw) != i.fingerprint {
				return ErrWrongInvite
			}
			return nil
		},
	}
}
